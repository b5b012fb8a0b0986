# Istio's configuration has a status that is written only behind a feature gate.
- kinds: ["*.extensions.istio.io", "*.networking.istio.io", "*.security.istio.io", "*.telemetry.istio.io"]
  passive: true
