# Each function, and a selector's items, from Pulumi YAML.
name: reading
runtime: yaml
plugins:
  providers: [{ name: kubewait, path: ../../../bin }]
variables:
  # It makes a number a string.
  empty: ""
  web:
    fn::invoke:
      function: kubewait:getObject
      arguments: { apiVersion: v1, kind: Service, name: web }
  none:
    fn::invoke:
      function: kubewait:getObject
      arguments: { apiVersion: v1, kind: Service, name: none, optional: true }
  login:
    fn::invoke:
      function: kubewait:getObject
      arguments: { apiVersion: v1, kind: Secret, name: login }
  services:
    fn::invoke:
      function: kubewait:listObjects
      arguments: { apiVersion: v1, kind: Service, labelSelector: tier in (front) }
  rendered:
    fn::invoke:
      function: kubewait:render
      arguments: { charts: [{ name: shop, chart: ./shop, values: { replicas: 2 } }] }
resources:
  wait:
    type: kubewait:WaitForResource
    properties:
      target: { apiVersion: v1, kind: Service, labelSelector: tier }
      extract: { port: "spec.ports[0].port" }
outputs:
  port: "${web.object.spec.ports[0].port}${empty}"
  found: ${none.found}
  password: ${login.object.data.password}
  listed: ["${services.items[0].metadata.name}"]
  replicas: "${rendered.objects[0].spec.replicas}${empty}"
  item: "${wait.items[1].name}:${wait.items[1].values.port}"
