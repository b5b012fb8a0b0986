# From api of github.com/metallb/metallb. A pool's status only counts addresses.
- kinds:
    - BFDProfile.metallb.io
    - BGPAdvertisement.metallb.io
    - BGPPeer.metallb.io
    - Community.metallb.io
    - IPAddressPool.metallb.io
    - L2Advertisement.metallb.io
  passive: true

# MetalLB makes one for each of its Pods, with the verdict on the whole configuration.
- kinds: [ConfigurationState.metallb.io]
  ready: ["status.result == 'Valid'"]
