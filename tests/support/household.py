"""Three people share two devices, at random. A model says whose everything is after each step."""

import itertools
import random
from dataclasses import dataclass, field

from tests.support import accounts
from tests.support.moderation import ban, is_banned

PEOPLE = "Ann", "Bob", "Cy"
KINDS = {"play", "create", "mine", "not mine", "sign out", "sign out everywhere", "ban", "delete"}


@dataclass(eq=False)
class Holder:
    """A guest, or an account. `watcher` is signed in to the account somewhere else."""

    deals: set = field(default_factory=set)
    banned: bool = False
    has_sat: bool = False
    account: dict | None = None
    watcher: object = None


class Device:
    """A browser as the server meets it. `player` has its cookies."""

    def __init__(self, player):
        self.player = player

    def play(self, deal):
        accounts.give_up(self.player, deal)

    def create(self):
        return accounts.sign_up(self.player)

    def sign_in(self, account, *, mine, is_asked):
        guest = self.player.http.get("/api/account/guest").json()
        assert bool(guest["games"] or guest["tables"]) == is_asked
        accounts.sign_in(self.player, account, mine=mine)

    def sign_out(self, *, everywhere):
        accounts.post(self.player, "sign-out", everywhere=everywhere).raise_for_status()

    def delete(self):
        accounts.post(self.player, "delete", password=accounts.PASSWORD).raise_for_status()

    def check(self, holder):
        assert accounts.username_of(self.player) == (holder.account and holder.account["username"])
        assert {game["deal"] for game in accounts.history(self.player)} == holder.deals
        assert is_banned(self.player) == holder.banned


class Household:
    def __init__(self, devices, admin, new_player):
        self.admin, self.new_player = admin, new_player
        self.guests = {device: Holder() for device in devices}
        self.signed_in, self.accounts, self.deals = {}, {}, itertools.count(1)

    def live(self, seed, steps):
        """Every kind of step is taken, since those not yet taken come first."""
        chance, taken = random.Random(seed), []
        while len(taken) < steps or set(taken) != KINDS:
            person, device = chance.choice(PEOPLE), chance.choice(list(self.guests))
            possible = self._possible(person, device)
            taken.append(chance.choice([kind for kind in possible if kind not in taken] or possible))
            print(person, taken[-1], "on device", list(self.guests).index(device))
            self._take(taken[-1], person, device)
            for each in self.guests:
                each.check(self._holder(each))
            for holder in self.accounts.values():
                Device(holder.watcher).check(holder)

    def _holder(self, device):
        return self.signed_in.get(device) or self.guests[device]

    def _possible(self, person, device):
        holder = self._holder(device)
        # A page of history has 20 games.
        kinds = ["play"] * 3 * (len(holder.deals) < 6) + ["ban"] * (not holder.banned)
        if holder.account:
            return [*kinds, *["sign out"] * 3, "sign out everywhere", "delete"]
        if person not in self.accounts:
            return [*kinds, "create", "create"]
        has_room = len(self.accounts[person].deals | holder.deals) <= 20
        return [*kinds, *["mine"] * 2 * has_room, *["not mine"] * 2]

    def _take(self, kind, person, device):
        holder = self._holder(device)
        if kind == "play":
            holder.deals.add(deal := next(self.deals))
            device.play(deal)
        elif kind == "ban":
            ban(self.admin, device.player, self.new_player())
            holder.banned = holder.has_sat = True
        elif kind == "create":
            holder.account = device.create()
            holder.watcher = accounts.sign_in(self.new_player(), holder.account)
            self.accounts[person] = self.signed_in[device] = holder
            self.guests[device] = Holder()
        elif kind in ("mine", "not mine"):
            own = self.signed_in[device] = self.accounts[person]
            device.sign_in(own.account, mine=kind == "mine", is_asked=bool(holder.deals or holder.has_sat))
            if kind == "mine":
                own.deals |= holder.deals
                self.guests[device] = Holder(banned=holder.banned)
        elif kind == "sign out":
            device.sign_out(everywhere=False)
            del self.signed_in[device]
        else:
            self.signed_in = {each: other for each, other in self.signed_in.items() if other is not holder}
            if kind == "delete":
                device.delete()
                self.accounts = {name: other for name, other in self.accounts.items() if other is not holder}
            else:
                device.sign_out(everywhere=True)
                accounts.sign_in(holder.watcher, holder.account)
