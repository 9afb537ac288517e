"""Snowflake's functions on a whole row as an object, which fakesnow lacks."""

import duckdb
from snowflake.connector.errors import ProgrammingError
from sqlglot import exp

from snowflake_types import MACROS, macro, structured_columns


def install(database: duckdb.DuckDBPyConnection) -> None:
    macros = {
        "signed(n)": "CAST(n >> 1 AS BIGINT)",
        "picked(o, names)": """to_json(map(
            names, list_transform(names, lambda k: json_extract(o, '/' || replace(k, '/', '~1')))))""",
        "member_in_any_case(o, wanted)": """json_extract_string(
            o, '/' || list_filter(json_keys(o), lambda k: lower(k) = lower(wanted))[1])""",
    }
    for head, body in macros.items():
        database.execute(f"CREATE MACRO {MACROS}.{head} AS {body}")


def convert(database: str | None, statement: exp.Expr) -> None:
    """Puts DuckDB's functions in the places of Snowflake's, the innermost first."""
    for node in reversed(list(statement.find_all(exp.Func))):
        if isinstance(node, exp.JSONObject) and len(node.expressions) == 1 and node.expressions[0].is_star:
            node.replace(exp.Anonymous(this="row_to_json", expressions=[exp.column(node.expressions[0].table)]))
        elif isinstance(node, exp.Anonymous) and node.name == "OBJECT_PICK":
            node.replace(macro("picked", *node.expressions))
        elif isinstance(node, exp.Anonymous) and node.name == "HASH":
            node.replace(macro("signed", exp.Anonymous(this="hash", expressions=node.expressions)))
        elif isinstance(node, exp.GetIgnoreCase):
            node.replace(macro("member_in_any_case", node.this, node.expression))
        elif isinstance(node, exp.JSONFormat) and isinstance(node.this, exp.Array):
            if any((database, item.name.upper()) in structured_columns for item in node.this.expressions):
                raise ProgrammingError(msg="ARRAY_CONSTRUCT does not take a structured type", sqlstate="22023")
            values = [item.this if isinstance(item, exp.ToVariant) else item for item in node.this.expressions]
            items = exp.Anonymous(this="json_array", expressions=values)
            node.replace(exp.cast(items, "varchar"))
