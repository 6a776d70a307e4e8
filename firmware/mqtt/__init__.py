"""Pi tables and the teacher: pairing, the broker, and both ends of MQTT. See docs/mqtt.md."""
