# The Vault Secrets Operator. Its kinds get the general check.
- kinds: [VaultStaticSecret.secrets.hashicorp.com, VaultDynamicSecret.secrets.hashicorp.com, VaultPKISecret.secrets.hashicorp.com]
  secrets: [{ name: ["{spec.destination.name}"] }]
