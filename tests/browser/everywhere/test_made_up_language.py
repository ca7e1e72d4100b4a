"""Walks through all that a player meets, in a language where every word must come from the catalogue."""

import httpx
import pytest
from playwright.sync_api import expect

from khufu import Deal
from khufu.coach.dealing.journey import shipped_levels
from khufu.engine import GAMES
from tests.browser import dialogs
from tests.browser.friends import DEAL, Friend
from tests.browser.playing import button, card, catch_up, play, share_session, tap
from tests.browser.proofreading import Proofreader, is_spliced, is_stray
from tests.support import accounts
from tests.support.catalogues import MADE_UP, made_up, readable, write_made_up
from tests.support.events import host_event, score
from tests.support.games import shortest_playout
from tests.support.players import Player
from tests.support.racing import accept, await_end, begin, finish, link_to, named, play_steadily, race_once
from tests.support.servers.server import SteeredServer
from tests.support.solving import ask_solver, thrown_away

ANNA, BORIS = "Анна", "Борис"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    write_made_up(folder)
    with SteeredServer(folder, catalogues=folder, seed=1) as running:
        player = Player(running.url)
        ask_solver(player, "/api/solver/solve", deal=1)
        player.close()
        yield running


@pytest.fixture
def still(server):
    """For a test at a table: the deal is known, and time passes only when the test says so."""
    server.stop_clock()
    server.fix_deal(DEAL)
    yield
    server.fix_deal(None)
    server.stop_clock(False)


@pytest.fixture
def visit(open_page):
    """Opens a page that is proofread from then on."""
    reader, pages = Proofreader(), []

    def visit(path, player=None, **options):
        page = open_page(None, locale=MADE_UP, expected_errors=r"status of 4\d\d", **options)
        reader.follow(page)
        if player:
            share_session(page, player)
        page.goto(path)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.evaluate("reportTexts([])")
    assert reader.texts
    if faults := reader.faults():
        pytest.fail("\n".join(faults))


def press(within, english):
    tap(button(within, made_up(english)).first)


def expect_words(page, selector):
    expect(page.locator(selector).filter(has_text="⟦").first).to_be_attached()


def open_dialogs(page, ways):
    for name in dialogs.each_dialog(page, ways):
        expect_words(page, f"dialog#{name}")


def hint(page):
    press(page, "Hint")
    expect_words(page, ".coach:not([aria-busy=true]) .coach-words")


def close_coach(page):
    """Its words change while cards are played, and the board makes room for them."""
    press(page, "Close the coach")
    expect(page.locator(".coach")).to_have_count(0)
    catch_up(page)


def review(page):
    press(page, "Review")
    expect(page.locator(".review-story")).to_be_visible()
    expect_words(page, ".review-story")


@pytest.mark.parametrize(
    ("text", "stray", "spliced"),
    [
        (f"{made_up('Take the {card}.', card='K♠')} {made_up('It is free.')}", False, False),
        (f"{made_up('Pyramid')} · {made_up('Round {number}', number=2)}▢", False, False),
        (made_up("Back to {game}", game="Pyramid"), True, False),
        (f"3 {made_up('cards')}", False, True),
        (f"§ {made_up('won')}", False, True),
        (f"{made_up('You won in')} {made_up('one move.')}", False, True),
        (made_up("Cut short.")[:-3], False, True),
    ],
    ids=lambda value: readable(str(value)),
)
def test_the_proofreader_notices_strays_and_splices(text, stray, spliced):
    assert (is_stray(text), is_spliced(text)) == (stray, spliced)


def test_a_first_game_with_its_lesson_dialogs_and_coach(visit):
    page = visit("/play/pharaoh?deal=3")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect_words(page, "#lesson p")
    card(page, Deal.numbered(3).codes[0]).dispatch_event("click")
    open_dialogs(page, dialogs.EVERYWHERE | dialogs.IN_A_GAME)
    page.locator(".play-deal").click()
    page.locator("#deal-number").press("Enter")
    expect_words(page, "#deal-error")
    page.keyboard.press("Escape")
    page.keyboard.press("c")
    hint(page)
    press(page, "Can I win?")
    press(page, "Show me how")
    press(page, "Play it")
    press(page, "Undo")
    close_coach(page)
    play(page, [*thrown_away("pharaoh", Deal.numbered(3)), "draw"])
    press(page, "Can I win?")
    expect(page.locator(".coach button").filter(has_text="2")).to_be_visible()
    press(page, "More")
    press(page, "Give up")
    review(page)


@pytest.mark.parametrize(("game", "won"), [("open-stock", True), ("giza", False)])
def test_a_game_to_its_end(visit, game, won):
    playout = shortest_playout(game, won=won)
    page = visit(f"/play/{game}?deal={playout['deal']}")
    play(page, playout["moves"])
    expect_words(page, "#ending-title")
    review(page)


def test_the_pages_that_only_tell(visit):
    # Without a service worker, whose copy of a page would stand in for a late answer.
    page = visit("/rules", plain_http=True)
    faulty = [
        "/nowhere",
        "/t/none",
        "/rules/none",
        "/play/giza?deal=0",
        "/daily?day=0",
        "/stats?page=0",
        "/play/giza?passes=2",
        "/solver?game=none",
        "/t/none/rounds/0",
    ]
    for path in [*(f"/rules/{game}" for game in GAMES), "/stats", "/today", *faulty, "/offline"]:
        page.goto(path)
        expect_words(page, "h1")


def test_the_manifest(server):
    answer = httpx.get(f"{server.url}/manifest.webmanifest", headers={"Accept-Language": MADE_UP})
    manifest = answer.json()
    names = [shortcut["name"] for shortcut in manifest["shortcuts"]]

    assert not any(map(is_stray, [manifest["name"], manifest["short_name"], manifest["description"], *names]))
    assert (manifest["lang"], manifest["dir"]) == (MADE_UP, "rtl")
    assert "Accept-Language" in answer.headers["vary"]


def test_the_solver(visit):
    page = visit("/solver?game=pharaoh&deal=2&covered_partner=1")
    page.locator("#steps button").last.click()
    press(page, "Next move")
    page.goto("/solver?deal=1&passes=1")
    press(page, "Show the best score")
    expect_words(page, "#steps button")
    press(page, "Edit cards")
    press(page, "Take out")
    page.locator("#typed").fill("Ks Ks")
    page.locator("#typed").press("Enter")
    expect_words(page, "#problem")


def test_the_daily_deal(visit):
    page = visit("/today/deals")
    page.locator("[data-start]").last.click()
    page.wait_for_url("**/t/*")
    play(page, "draw")
    press(page, "Give up")
    page.locator("#confirm-yes").click()
    page.locator("#to-daily").click()
    expect_words(page, ".daily-leaders th")
    page.wait_for_load_state()
    assert not is_stray(page.locator(".daily-text").input_value())
    page.goto("/daily?day=2025-01-02")


def test_the_journey_and_a_run(visit):
    page = visit("/journey")
    page.locator("#continue").click()
    press(page, "Play")
    press(page, "More")
    press(page, "Watch a solution")
    expect_words(page, "dialog#proof")
    page.keyboard.press("Escape")
    hint(page)
    close_coach(page)
    play(page, shipped_levels()[0]["proof"][0])
    expect_words(page, "#ending-summary")
    page.goto("/run/pyramid?passes=unlimited")
    press(page, "Play")
    press(page, "Next board")
    expect_words(page, "#confirm-text")


def test_stats_and_a_replay(visit, new_player):
    player = new_player()
    accounts.play_through(player, "pharaoh", won=True)
    accounts.give_up(player, 1, passes=2, open_stock=True, clear_all=True)
    for deal in (2, 3):
        player.new_game("pharaoh", deal).play("draw")
    page = visit("/", player)
    page.locator(".play-deal").click()
    expect_words(page, "#unfinished .menu-list *")
    page.goto("/stats")
    page.locator("[href*='/rounds/']").last.click()
    press(page, "Last move")
    review(page)


def test_an_account_and_its_refusals(visit):
    def send(form, **fields):
        for name, value in fields.items():
            form.locator(f"[name={name}]").fill(value)
        form.locator("[name$=password]").last.press("Enter")

    page = visit("/account/recover")
    send(page.locator("#account"), username=ANNA, recovery_code="1234", new_password=accounts.PASSWORD)
    expect_words(page, ".field-error")
    page.goto("/account")
    press(page, "Show")
    send(page.locator("#enter"), username=ANNA, password="1")
    expect_words(page, ".field-error")
    page.locator("#password").fill(accounts.PASSWORD)
    press(page, "Create account")
    press(page, "Copy")
    press(page, "I have saved it")
    press(page, "Delete account")
    send(page.locator("#delete-dialog"), password="1")
    expect_words(page, "#delete-dialog .field-error")
    send(page.locator("#delete-dialog"), password=accounts.PASSWORD)
    expect(page.locator("#enter")).to_be_visible()
    page.wait_for_function("() => toastsSeen.some((text) => text.includes('⟦'))")


@pytest.mark.usefixtures("still")
def test_a_table_from_its_door_to_the_results_of_a_race_and_of_together(visit, server, new_player):
    def sit(name):
        page = visit(f"/t/{code}")
        page.locator("#door-name").fill(name)
        press(page, "Sit down")
        expect(page.locator("#door")).to_be_hidden()
        return Friend(page, server)

    def start(number):
        anna.page.locator("#start").click()
        expect_words(anna.page, "#countdown-words")
        for friend in (anna, boris):
            friend.await_play(number)

    def give_up(friend):
        friend.page.locator("#give-up").click()
        friend.page.locator("#confirm-yes").click()
        friend.tab.until(lambda: friend.tab.board["state"] != "playing")

    code = new_player().new_table("pharaoh")
    anna, boris = sit(ANNA), sit(BORIS)
    press(anna.page, "Add bot")
    boris.page.locator("#chat-text").fill("Привет")
    boris.page.locator("#chat-text").press("Enter")
    expect(anna.messages).to_have_text(["Привет"])
    open_dialogs(anna.page, dialogs.AT_A_TABLE)

    start(1)
    server.advance(5)
    anna.move()
    give_up(anna)
    anna.chip(boris.tab.view["you"]).click()
    boris.move()
    give_up(boris)
    await_end(server, anna.tab)
    expect(anna.page.locator("#results")).to_be_visible()
    anna.page.locator("#standings button").first.click()
    press(anna.page, "Last move")
    anna.page.keyboard.press("Escape")
    review(boris.page)

    anna.page.locator("[name=mode][value=together]").check()
    boris.tab.until(lambda: boris.tab.view["settings"]["mode"] == "together")
    start(2)
    server.advance(60)
    give_up(anna)
    expect(anna.page.locator("#results")).to_be_visible()
    for friend in (anna, boris):
        friend.close()
    for path in (f"/t/{code}/rounds/1", f"/t/{code}/rounds/2", "/stats"):
        anna.page.goto(path)


@pytest.mark.usefixtures("still")
def test_an_event_for_its_host_its_player_and_the_big_screen(visit, new_player):
    teacher, pupil = new_player(), new_player()
    host = host_event(teacher, rounds=1)
    path, anna = f"/e/{host.view['code']}", pupil.sit(host.view["code"], ANNA)
    pages = [visit(path, teacher), visit(path, pupil), visit(f"{path}/projector")]
    accounts.start_round(host, anna)
    score(anna)
    expect_words(pages[1], "#near")
    anna.do("give_up")
    for page, places in zip(pages, ("#players", "#podium", "#podium"), strict=True):
        expect_words(page, places)
    pages[2].goto("/e/bbbbbb")


@pytest.mark.usefixtures("still")
def test_race_now_a_challenge_and_the_small_print(visit, server, new_player):
    anna, boris = named(new_player(), ANNA), named(new_player(), BORIS)
    link = link_to(anna, race_once(server, anna))
    tab = boris.race_now()
    page = visit(f"/t/{tab.view['code']}", boris)
    begin(server, tab)
    play_steadily(tab, 3)
    finish(server, tab)
    expect_words(page, "#results-rating")
    page.goto(f"/c/{link}")
    answer = accept(anna, link_to(boris, tab))
    answer.await_play()
    finish(server, answer)
    circle = boris.http.post("/api/circles", json={"name": ANNA, "your_name": BORIS}).json()["code"]
    anna.http.post(f"/api/circles/{circle}/join", json={"name": ANNA}).raise_for_status()
    for path in ("/race", f"/circle/{circle}", f"/c/{link_to(boris, tab)}", "/stats", "/about", "/privacy"):
        page.goto(path)
