- of: onepassword.com/v1 OnePasswordItem
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x]
