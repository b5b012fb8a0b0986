# The 1Password Connect operator. Its kind gets the general check.
- kinds: [OnePasswordItem.onepassword.com]
  secrets: [{ name: ["{metadata.name}"] }]
