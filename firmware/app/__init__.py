"""The App process: unprivileged, and the owner of tables, store and pages."""
