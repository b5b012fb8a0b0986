- of: onepassword.com/v1 OnePasswordItem
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  secrets: [ns/x]
