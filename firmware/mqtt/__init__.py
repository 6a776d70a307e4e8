"""Pairing, the broker, and both ends of MQTT. See docs/reference/mqtt.md."""
