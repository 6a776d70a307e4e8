"""What both sites are built from: access, JSON, cookies, event streams and the WSGI bridge."""
