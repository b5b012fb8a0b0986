# The operator answers this with the Secret orders-credentials.
apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
spec:
  size: 10Gi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: example.com/shop:${version}
          args: [migrate]
          envFrom:
            - secretRef: { name: orders-credentials }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: example.com/shop:${version}
          envFrom:
            - secretRef: { name: orders-credentials }
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app: web }
  ports:
    - { port: 80, targetPort: 8080 }
