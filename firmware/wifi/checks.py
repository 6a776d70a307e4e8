"""What root accepts, from the page and from the file alike. No refusal repeats a value."""

import re

from babel.core import get_global

from companion.base.errors import BadInput
from companion.base.language import N_
from companion.model.wifi import Network

WITH_USER = ("peap", "ttls", "ttls-pap")
MAX_BYTES = 253  # of a user name in RADIUS, and of a domain


class BadSetting(BadInput):
    def __init__(self, key: str, text: str) -> None:
        super().__init__(text)
        self.key = key


def check_network(network: Network) -> None:
    _check_plain("network", network.name)
    _check_plain("password", network.password)
    _check_plain("user", network.user)
    if not 1 <= len(network.name.encode()) <= 32:
        raise BadSetting(
            "network", N_("A network’s name has 1 to 32 characters, or fewer with accents.")
        )
    if network.security in WITH_USER:
        _check_login(network)
    elif network.user or network.server:
        raise BadSetting(
            "user" if network.user else "server",
            N_("This kind of network takes no user name and no server."),
        )
    elif network.security == "open":
        if network.password:
            raise BadSetting("password", N_("An open network takes no password."))
    elif network.security == "wpa2":
        _check_passphrase("password", network.password)
    elif not network.password:
        raise BadSetting("password", N_("This network needs a password."))


def check_hotspot_password(password: str) -> None:
    _check_plain("hotspot password", password)
    if password:
        _check_passphrase("hotspot password", password)


def check_country(country: str) -> None:
    if country and country not in countries():
        raise BadSetting("country", N_("Give the country’s two letters, such as GB, US, DE or FR."))


def countries() -> set[str]:
    return set(get_global("territory_zones")) - {"001", "ZZ"}


def _check_login(network: Network) -> None:
    if not network.user:
        raise BadSetting("user", N_("This network needs a user name."))
    if not network.password:
        raise BadSetting("password", N_("This network needs a password."))
    if network.server and not re.fullmatch(r"[\w-]+(\.[\w-]+)+", network.server, re.ASCII):
        raise BadSetting("server", N_("A server’s name looks like radius.school.example."))
    _check_plain("server", network.server)


def _check_passphrase(key: str, password: str) -> None:
    if not 8 <= len(password.encode()) <= 63 and not re.fullmatch("[0-9a-fA-F]{64}", password):
        raise BadSetting(key, N_("A Wi-Fi password has 8 to 63 characters."))


def _check_plain(key: str, text: str) -> None:
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise BadSetting(key, N_("This holds a tab, a line break or another unseen character."))
    if len(text.encode()) > MAX_BYTES:
        raise BadSetting(key, N_("This is too long."))
