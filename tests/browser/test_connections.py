"""Networks on which WebRTC cannot connect directly, and hosts that are full or still loading."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import (
    create_namespace,
    enter_namespace,
    isolate_network,
    launch_chromium,
    launch_server,
    run_ip,
    run_process,
)
from tests.browser.speech import synthesize_wav
from tests.browser.visitor import Visitor

pytestmark = pytest.mark.usefixtures("models")
requires_namespaces = pytest.mark.skipif(
    not harness.CAN_ISOLATE, reason="network namespaces need root on Linux"
)

BROWSER_SUBNET, SERVER_SUBNET = "10.77.1", "10.77.2"  # the relay is .1 on both


def assert_spoken_exchange(visitor, expected_transport):
    visitor.start_sample()
    expect(visitor.page.locator("#hs-link")).to_contain_text(expected_transport)
    visitor.page.wait_for_function("audibleIntervals.length > 0")
    _, ends_at = visitor.play_wav(
        synthesize_wav("We made the checkout faster, and the customers were happy.")
    )
    expect(visitor.answers.first).to_contain_text(re.compile("customers", re.I))
    visitor.page.wait_for_function("since => audibleIntervals.at(-1)[1] > since", arg=ends_at)


@requires_namespaces
def test_with_only_loopback_the_call_moves_to_a_websocket(tmp_path):
    with isolate_network(loopback_only=True), launch_server(tmp_path) as server, launch_chromium() as browser:
        assert_spoken_exchange(Visitor(browser, server.url, use_scripted_microphone=True), "Voice: WebSocket")


@requires_namespaces
@pytest.mark.skipif(not shutil.which("turnserver"), reason="coturn is not installed")
def test_a_call_crosses_a_turn_relay(tmp_path):
    """The router between browser and server forwards only the page's TCP, so audio needs the relay."""
    with (
        create_namespace() as browser_namespace,
        create_namespace() as router,
        create_namespace() as server_namespace,
    ):
        for side, subnet in ((browser_namespace, BROWSER_SUBNET), (server_namespace, SERVER_SUBNET)):
            run_ip("-n", router, "link", "add", subnet, "type", "veth", "peer", "name", "out", "netns", side)
            for namespace, device, host in ((router, subnet, 1), (side, "out", 2)):
                run_ip("-n", namespace, "address", "add", f"{subnet}.{host}/24", "dev", device)
                run_ip("-n", namespace, "link", "set", device, "up")
            run_ip("-n", side, "route", "add", "default", "via", f"{subnet}.1")
            run_ip("-n", router, "rule", "add", "iif", subnet, "ipproto", "udp", "blackhole")
        run_ip("netns", "exec", router, "sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        relay = [{"urls": f"turn:{BROWSER_SUBNET}.1:3478", "username": "hotseat", "credential": "secret"}]
        coturn_command = (
            "turnserver -n -a -u hotseat:secret -r test --no-tls --no-dtls --no-cli "
            f"-L {BROWSER_SUBNET}.1 -E {BROWSER_SUBNET}.1"
        )
        file_options = ["--db", tmp_path / "turn.db", "--pidfile", tmp_path / "turn.pid", "-l", "stdout"]
        with (
            run_process("ip", "netns", "exec", router, *coturn_command.split(), *file_options),
            enter_namespace(server_namespace),
            launch_server(
                tmp_path, host=f"{SERVER_SUBNET}.2", HOTSEAT_ICE_SERVERS=json.dumps(relay)
            ) as server,
            enter_namespace(browser_namespace),
            launch_chromium(
                arguments=[f"--unsafely-treat-insecure-origin-as-secure={server.url}"]
            ) as browser,
        ):
            assert_spoken_exchange(
                Visitor(browser, server.url, use_scripted_microphone=True), "Voice: WebRTC"
            )


def test_a_space_with_no_relay_uses_a_websocket_and_says_when_it_is_full(tmp_path):
    with (
        isolate_network(),
        launch_server(tmp_path, SPACE_ID="someone/hotseat", HOTSEAT_MAX_CALLS="1") as server,
        launch_chromium() as browser,
    ):
        first, second = (Visitor(browser, server.url, use_scripted_microphone=True) for _ in range(2))
        first.start_sample()
        expect(first.page.locator("#hs-link")).to_contain_text("this host has no relay")
        second.start_sample()
        expect(second.page.locator("#hs-notice")).to_contain_text("Every voice line on this host is in use")
        second.send_answer("I did it myself.")

        first.end_interview()
        second.get_button("Answer aloud").click()
        expect(second.page.locator("#hs-link")).to_contain_text("Voice: WebSocket")


@requires_namespaces
def test_when_no_model_can_be_downloaded_the_page_says_so_and_typing_works(tmp_path):
    empty_cache = {"HOTSEAT_CACHE": str(tmp_path / "cache"), "HOTSEAT_MODELS": ""}
    with (
        isolate_network(),
        launch_server(tmp_path, until="/healthz", **empty_cache) as server,
        launch_chromium() as browser,
    ):
        visitor = Visitor(browser, server.url, use_scripted_microphone=True)
        visitor.start_sample()
        expect(visitor.page.locator("#hs-notice")).to_contain_text("could not be downloaded")
        visitor.send_answer("We made the checkout faster, and the customers were happy.")
        visitor.end_interview()
        expect(visitor.page.locator("#hs-report-screen")).to_contain_text(re.compile("not assessed", re.I))
