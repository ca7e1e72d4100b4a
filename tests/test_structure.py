"""The shape of the house: what import-linter cannot say, and what a feature must not forget."""

import re
from collections import Counter
from contextlib import closing

import grimp
import pytest
from sqlalchemy import insert, select

from khufu.app import FEATURES
from khufu.features.accounts import guests
from khufu.store import schema
from khufu.store.database import Database
from khufu.tables.kinds import KINDS
from tests.support.manual import ROOT
from tests.support.stored import made_up_row

MOST_FILES = 20
SOURCE = {".py", ".html", ".ts", ".tsx", ".js", ".css"}
NAMES_A_PLAYER = re.compile(r"(player|reporter|admin|maker)_id|dealt_to|undone_by")
OF_PLAYERS = [
    schema.players.c.id,
    *(
        c
        for table in schema.metadata.sorted_tables
        for c in table.columns
        if NAMES_A_PLAYER.fullmatch(c.name)
    ),
]
OF_THE_CORE = (schema.players, schema.accounts, schema.sessions, schema.members, schema.acts)


def test_no_folder_has_too_many_source_files():
    files = [file for top in ("src", "ui") for file in (ROOT / top).rglob("*") if file.suffix in SOURCE]
    counts = Counter(file.parent for file in files if file.parent.name != "static")
    assert {str(folder): count for folder, count in counts.items() if count > MOST_FILES} == {}


def test_a_feature_is_used_only_through_its_init():
    graph = grimp.build_graph("khufu", cache_dir=None)
    intrusions = [
        (importer, module)
        for feature in graph.find_children("khufu.features")
        for module in graph.find_descendants(feature)
        for importer in graph.find_modules_that_directly_import(module)
        if not f"{importer}.".startswith(f"{feature}.")
    ]
    assert intrusions == []


def test_every_feature_is_listed_and_every_kind_of_table_has_one():
    folders = {file.parent.name for file in (ROOT / "src/khufu/features").glob("*/__init__.py")}
    assert {feature.package.rpartition(".")[2] for feature in FEATURES.each} == folders
    assert sorted(feature.tables.kind.name for feature in FEATURES.each if feature.tables) == sorted(KINDS)


def test_every_column_that_names_a_player_is_claimed_once():
    claimed = [str(column) for data in FEATURES.personal_data for column in data.columns]
    assert sorted(claimed) == sorted(str(column) for column in OF_PLAYERS if column.table not in OF_THE_CORE)


@pytest.fixture
def connection(tmp_path):
    """A database in which a guest is named in every column that can hold one."""
    with (
        closing(Database.open(f"sqlite:///{tmp_path / 'khufu.db'}")) as database,
        database.transaction() as open_,
    ):
        for table in {column.table for column in OF_PLAYERS}:
            theirs = {column.name: "guest" for column in OF_PLAYERS if column.table is table}
            open_.execute(insert(table), made_up_row(table, 1) | theirs | _readable(table))
        yield open_


def _readable(table):
    return {name: "{}" for name in ("preferences", "house", "deals", "moves") if name in table.c}


def still_naming(connection, columns):
    return [str(column) for column in columns if "guest" in connection.scalars(select(column)).all()]


def test_deleting_a_player_leaves_their_id_nowhere(connection):
    FEATURES.erase(connection, "guest")
    assert still_naming(connection, OF_PLAYERS) == []


def test_signing_in_leaves_nothing_with_the_guest(connection):
    guests.merge(FEATURES, connection, "guest", "account", now=0)
    only_of_accounts = (schema.accounts, schema.sessions, schema.admins)
    columns = [column for column in OF_PLAYERS if column.table not in only_of_accounts]
    # A race stays due to whoever was dealt in, and a guest is never an admin.
    assert still_naming(connection, columns) == ["acts.admin_id", "acts.undone_by", "members.dealt_to"]


def test_each_feature_that_claims_a_column_adds_to_the_download(connection):
    assert all(data.in_download(connection, "nobody") for data in FEATURES.personal_data if data.columns)
