- of: secrets.hashicorp.com/v1beta1 VaultStaticSecret
  is: pending
  has: {spec: {destination: {name: db}}}
  secrets: [ns/db]
