"""Wi-Fi and the hotspot: a root service, and App's page that talks to it."""
