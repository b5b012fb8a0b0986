name: operator-secret-yaml
description: Reads the Secret that an ExternalSecret makes, in the update that creates it.
runtime: yaml
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
resources:
  web:
    type: kubewait:OperatorSecret
    properties:
      manifest:
        apiVersion: external-secrets.io/v1
        kind: ExternalSecret
        metadata: { name: web }
        spec:
          secretStoreRef: { name: fake }
          data: [{ secretKey: token, remoteRef: { key: token } }]
outputs:
  token: ${web.data["token"]}
