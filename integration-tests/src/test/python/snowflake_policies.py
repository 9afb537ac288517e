"""Policies and tags on views and tables, which fakesnow lacks. They are listed and lost, but never enforced.

A session sees every policy, until `USE ROLE` picks one of the roles below. `USE WAREHOUSE NONE`, which Snowflake does
not have, stands for a session without a virtual warehouse.
"""

import re
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from fakesnow.conn import FakeSnowflakeConnection
from snowflake.connector.errors import ProgrammingError
from sqlglot import exp

# Owns the view, and has no privilege on any policy.
OWNER = "VIEW_OWNER"
# Owns the view, and may apply other policies than the view's.
OTHER_POLICIES = "OTHER_POLICIES"
# May not even see the view's DDL.
STRANGER = "STRANGER"

USE = re.compile(rf"USE (ROLE) ({OWNER}|{OTHER_POLICIES}|{STRANGER})|USE (WAREHOUSE) (NONE)")
ROW_POLICY = re.compile(r"ALTER VIEW (\w+) (ADD|DROP) ROW ACCESS POLICY (\w+).*")
MASK = re.compile(r"ALTER VIEW (\w+) MODIFY COLUMN (\w+) SET MASKING POLICY (\w+)")
TAG = re.compile(r"ALTER VIEW (\w+) SET TAG (\w+ ?= ?'\w*')")
LIST_POLICIES = re.compile(r"SELECT POLICY_NAME FROM TABLE\(.*\.POLICY_REFERENCES\(REF_ENTITY_NAME => ('.*'), .*")
GET_DDL = re.compile(r"GET_DDL\('(VIEW|TABLE)', ('(?:[^'\\]|''|\\.)*')\)")
COLUMN_TAG = re.compile(r"ALTER VIEW (\w+) MODIFY COLUMN (\w+) SET TAG (.*)")
TABLE_POLICY = re.compile(r"ALTER TABLE (\w+) (ADD|DROP) ROW ACCESS POLICY (.*)")
DONE = "SELECT 'done' AS status"


@dataclass
class View:
    name: str
    comment: str
    query: str
    tags: list[str]
    row_policy: str = ""
    masks: dict[str, str] = field(default_factory=dict)
    column_tags: dict[str, str] = field(default_factory=dict)

    def ddl(self, *, sees_policies: bool) -> str:
        def shown(policy: str) -> str:
            return policy if sees_policies else "#unknown_policy"

        masks = ",\n".join(
            [f"\t{column} WITH MASKING POLICY {shown(policy)}" for column, policy in self.masks.items()]
            + [f"\t{column} WITH TAG ({tag})" for column, tag in self.column_tags.items()]
        )
        clauses = [
            f"create or replace view {exp.to_identifier(self.name).sql('snowflake')}",
            f"(\n{masks}\n)" if masks else "",
            f"WITH ROW ACCESS POLICY {shown(self.row_policy)}" if self.row_policy else "",
            f"WITH TAG ({', '.join(self.tags)})" if self.tags else "",
            f"COMMENT={literal(self.comment)}" if self.comment else "",
            self.query,
        ]
        return " ".join(clause for clause in clauses if clause) + ";"


views: dict[tuple[str, ...], View] = {}
table_policies: dict[tuple[str, ...], str] = {}
sessions: WeakKeyDictionary[FakeSnowflakeConnection, dict[str, str]] = WeakKeyDictionary()


def created(path: list[str], comment: str, query: str, copies_tags: bool) -> None:
    old = views.get(tuple(path))
    views[tuple(path)] = View(path[-1], comment, query, old.tags if old and copies_tags else [])


def answer(connection: FakeSnowflakeConnection, command: str) -> str | None:
    """A query that gives the command's result, or None if the command is not about policies."""
    session = sessions.setdefault(connection, {})
    if used := USE.fullmatch(command):
        session[used[1] or used[3]] = used[2] or used[4]
        return DONE
    if secured := TABLE_POLICY.fullmatch(command):
        path = connection.database, connection.schema, secured[1].upper()
        table_policies[path] = f" WITH ROW ACCESS POLICY {secured[3].upper()}" if secured[2] == "ADD" else ""
        return DONE
    if command.endswith("REF_ENTITY_DOMAIN => 'TABLE'))"):
        raise refusal()
    if listed := LIST_POLICIES.fullmatch(command):
        return list_policies(session, named(listed[1]))
    if GET_DDL.search(command):
        if session.get("ROLE") == STRANGER:
            raise refusal()
        return GET_DDL.sub(lambda call: literal(ddl(connection, call[1], call[2])), command)
    if tagged := COLUMN_TAG.fullmatch(command):
        views[connection.database, connection.schema, tagged[1].upper()].column_tags[tagged[2].upper()] = tagged[3]
        return DONE
    altered = ROW_POLICY.fullmatch(command) or MASK.fullmatch(command) or TAG.fullmatch(command)
    if not altered:
        return None
    view = views[connection.database, connection.schema, altered[1].upper()]
    if altered.re is ROW_POLICY:
        view.row_policy = altered[3].upper() if altered[2] == "ADD" else ""
    elif altered.re is MASK:
        view.masks[altered[2].upper()] = altered[3].upper()
    else:
        view.tags.append(altered[2])
    return DONE


def ddl(connection: FakeSnowflakeConnection, kind: str, name_literal: str) -> str:
    parts = path_of(name_literal)
    path = (connection.database, connection.schema)[: 3 - len(parts)] + parts
    if kind == "TABLE":
        return f"create or replace TABLE t (){table_policies.get(path, '')};"
    return views[path].ddl(sees_policies="ROLE" not in sessions[connection])


def list_policies(session: dict[str, str], view: View) -> str:
    if "WAREHOUSE" in session:
        raise ProgrammingError(msg="No active warehouse selected in the current session.", errno=606, sqlstate="57P03")
    if session.get("ROLE") in (OWNER, STRANGER):
        raise refusal()
    visible = [] if "ROLE" in session else [view.row_policy, *view.masks.values()]
    rows = ", ".join(f"({literal(policy)})" for policy in ["", *visible])
    return f"SELECT policy_name FROM (VALUES {rows}) AS p (policy_name) WHERE policy_name <> ''"


def named(name_literal: str) -> View:
    return views[path_of(name_literal)]


def path_of(name_literal: str) -> tuple[str, ...]:
    name = exp.maybe_parse(name_literal, dialect="snowflake").name
    return tuple(part.name for part in exp.to_table(name, dialect="snowflake").parts)


def refusal() -> ProgrammingError:
    return ProgrammingError(msg="Insufficient privileges to operate on view", errno=3001, sqlstate="42501")


def literal(text: str) -> str:
    return exp.Literal.string(text).sql("snowflake")
