"""Where the servers would listen on a machine that is made up. Only loopback is ever bound."""

import errno
import socket
from ipaddress import ip_address

import ifaddr
import pytest
from yarl import URL

from civboard.serve import addresses
from civboard.serve.errors import HostingError
from tests.serve.guests import LOOPBACK, hosted, login

MACHINE = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "eth0": ["93.184.216.34", ("2606:2800::1", 0, 0), ("fe80::1", 0, 2)],
    "tun0": ["10.8.0.2"],
    "wwan0": ["100.70.1.2"],
    "eth1": ["169.254.7.7"],
    "wlan0": ["192.168.1.20"],
}
PRIVATE = ["192.168.1.20", "10.8.0.2", "172.17.0.1", "127.0.0.1"]


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in MACHINE.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.fixture
def asked(monkeypatch):
    """The addresses that the servers ask for. Each gets a port on loopback instead."""
    asked, create = [], socket.create_server

    def create_on_loopback(address, family):
        asked.append(address[0])
        return create((LOOPBACK, 0))

    monkeypatch.setattr(socket, "create_server", create_on_loopback)
    return asked


def planned(listen):
    plan = addresses.plan(listen and ip_address(listen))
    return [[*map(str, each)] for each in (plan.ssh, plan.web, plan.invited)]


def test_by_default_only_private_addresses_and_loopback_with_the_wifi_first():
    assert planned(None) == [PRIVATE] * 3


def test_a_machine_with_only_a_public_address_listens_on_loopback(monkeypatch):
    public = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP("93.184.216.34", 24, "eth0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [public])
    assert planned(None) == [["127.0.0.1"]] * 3


def test_a_public_address_is_for_ssh_only():
    assert planned("93.184.216.34") == [["93.184.216.34"], ["127.0.0.1"], ["93.184.216.34"]]
    assert planned("0.0.0.0") == [["0.0.0.0"], PRIVATE, ["93.184.216.34", *PRIVATE]]
    assert planned("::")[:2] == [["::", "0.0.0.0"], PRIVATE]


@pytest.mark.parametrize("address", ["100.70.1.2", "fd00::2", "::1", "10.8.0.2"])
def test_an_address_off_the_internet_gets_both_servers_on_request(address):
    assert planned(address) == [[address]] * 3


async def test_the_servers_bind_what_is_planned_and_invite_to_it(tmp_path, asked):
    async with hosted(tmp_path / "game.jsonl", options={"listen": None}) as table:
        assert asked == PRIVATE * 2 and table.doors.addresses == PRIVATE
        assert table.doors.invitation(0).ssh.endswith("@192.168.1.20")
        assert URL(table.doors.invitation(0, "10.8.0.2").phone_url).host == "10.8.0.2"


async def test_on_a_public_address_the_host_is_told_that_the_page_is_not_there(tmp_path, asked):
    options = {"listen": ip_address("2606:2800::1")}
    async with hosted(tmp_path / "game.jsonl", options=options) as table:
        invitation = table.doors.invitation(0)
        assert asked == ["2606:2800::1", LOOPBACK]
        assert invitation.ssh.endswith("@2606:2800::1") and URL(invitation.url).host == LOOPBACK
        assert "only SSH" in table.doors.notices[0]


def test_an_address_of_another_machine_is_named(monkeypatch):
    def refuse(address, family):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(HostingError, match=r"^192\.168\.9\.9 is not an address of this machine"):
        addresses.bind([ip_address("192.168.9.9")], 0, "--ssh-port")


async def test_a_port_in_use_is_named_and_the_other_is_let_go(tmp_path):
    save = tmp_path / "game.jsonl"
    async with hosted(save) as table:
        ssh_port, _ = login(table.doors.invitation(0))
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(HostingError, match=f"Port {port} is in use.*--web-port"):
            async with hosted(save, options={"ssh_port": ssh_port, "web_port": port}):
                pass
    socket.create_server((LOOPBACK, ssh_port)).close()


async def test_a_game_whose_last_port_is_taken_says_that_its_invitations_changed(tmp_path):
    save = tmp_path / "game.jsonl"
    async with hosted(save) as table:
        port, _ = login(table.doors.invitation(0))
    with socket.create_server((LOOPBACK, port)):
        async with hosted(save, options={"ssh_port": None}) as table:
            assert login(table.doors.invitation(0))[0] != port
            assert table.doors.notices[0].startswith(f"Port {port} is in use")
