"""Player scripts that press as people do, for tools/balance.py. All steer like the normal bot."""
