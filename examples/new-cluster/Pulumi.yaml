name: new-cluster
description: Creates a cluster with Cluster API, deploys to it, and exports a load balancer's address.
runtime: nodejs
plugins:
  providers:
    - name: kubewait
      path: ../../bin
