# From api/nvidia and controllers of github.com/NVIDIA/gpu-operator. Error is also set while a driver is being built.
- kinds: [ClusterPolicy.nvidia.com, GPUCluster.nvidia.com, NVIDIADriver.nvidia.com]
  ready:
    - status.state == 'ready'
    # Older releases report no conditions.
    - "!has(status.conditions) || condition('Ready')"
