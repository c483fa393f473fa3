"""Owner ids, which are strings that the server never sends to a client."""

LOCAL_OWNER = "local"  # the user who started the server
VISITOR_PREFIX = "visitor-"  # the prefix of an anonymous browser, identified by its cookie
ACCOUNT_PREFIX = "account-"  # the prefix of an authenticated account
