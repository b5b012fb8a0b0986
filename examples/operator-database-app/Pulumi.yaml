name: operator-database-app
description: An operator, its database, a migration and an application, in one update.
runtime: nodejs
plugins:
  providers:
    - name: kubewait
      path: ../../bin
