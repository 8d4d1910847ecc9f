from ipaddress import IPv4Interface

import pytest

from samedeal.interfaces import Interface, is_hardware, likeliest_first

LOOPBACK = Interface(IPv4Interface("127.0.0.1/8"))
VPN = Interface(IPv4Interface("10.2.0.2/32"), default_route=True)
CONTAINERS = Interface(IPv4Interface("10.55.0.1/24"))


@pytest.mark.parametrize("address", ["192.168.1.20/24", "198.51.100.7/22"])
@pytest.mark.parametrize("known_as_hardware", [True, False])
def test_the_real_network_comes_before_a_tunnel_or_containers(address, known_as_hardware):
    real = Interface(IPv4Interface(address), hardware=known_as_hardware)
    assert likeliest_first([LOOPBACK, VPN, CONTAINERS, real]) == [
        str(real.address.ip),
        "10.55.0.1",
        "10.2.0.2",
    ]


def test_a_card_comes_before_a_tunnel_that_looks_like_a_network_and_has_the_default_route():
    tunnel = Interface(IPv4Interface("10.8.0.6/24"), default_route=True)
    hotspot = Interface(IPv4Interface("10.42.0.1/24"), hardware=True)
    assert likeliest_first([tunnel, hotspot]) == ["10.42.0.1", "10.8.0.6"]
    assert likeliest_first([LOOPBACK]) == []


def test_a_bridge_is_hardware_only_if_it_is_built_on_a_card(tmp_path):
    for folder in ("card/device", "virtual", "home", "containers"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "home/lower_card").symlink_to(tmp_path / "card")
    (tmp_path / "containers/lower_virtual").symlink_to(tmp_path / "virtual")
    assert {each.name for each in tmp_path.iterdir() if is_hardware(each)} == {"card", "home"}
