# The 1Password Connect operator. Its kind gets the general rule.
- kinds: [OnePasswordItem.onepassword.com]
  secrets: [{ name: ["{metadata.name}"] }]
