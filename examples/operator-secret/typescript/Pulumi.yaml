name: operator-secret-typescript
description: Reads the Secret that an ExternalSecret makes, in the update that creates it.
runtime: nodejs
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
