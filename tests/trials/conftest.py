from tests.e2e.conftest import start_demo

__all__ = ["start_demo"]
