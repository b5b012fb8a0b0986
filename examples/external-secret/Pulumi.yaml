name: external-secret
description: A Deployment that is applied only after its ExternalSecret has made the Secret.
runtime:
  name: python
  options:
    virtualenv: venv
plugins:
  providers:
    - name: kubewait
      path: ../../bin
