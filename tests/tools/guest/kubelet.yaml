apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
# The guest has no DNS and no iptables. With no clusterDNS, each Pod would get a warning.
resolvConf: ""
clusterDNS: [10.0.0.10]
makeIPTablesUtilChains: false
# Its port is open only on the host's loopback, and the API server brings no certificate.
authentication:
  anonymous: { enabled: true }
  webhook: { enabled: false }
authorization: { mode: AlwaysAllow }
