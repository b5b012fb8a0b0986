name: eck-password-typescript
description: Creates an Elasticsearch cluster with ECK and reads its password in the same update.
runtime: nodejs
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
