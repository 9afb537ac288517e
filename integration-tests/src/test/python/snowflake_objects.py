"""Snowflake's functions on a whole row as an object, which fakesnow lacks."""

import duckdb
from snowflake_types import MACROS, macro
from sqlglot import exp


def install(database: duckdb.DuckDBPyConnection) -> None:
    macros = {
        "picked(o, names)": """to_json(map(
            names, list_transform(names, lambda k: json_extract(o, '/' || replace(k, '/', '~1')))))""",
        "member_in_any_case(o, wanted)": """json_extract_string(
            o, '/' || list_filter(json_keys(o), lambda k: lower(k) = lower(wanted))[1])""",
    }
    for head, body in macros.items():
        database.execute(f"CREATE MACRO {MACROS}.{head} AS {body}")


def convert(statement: exp.Expr) -> None:
    """Puts DuckDB's functions in the places of Snowflake's, the innermost first."""
    for node in reversed(list(statement.find_all(exp.Func))):
        if isinstance(node, exp.JSONObject) and len(node.expressions) == 1 and node.expressions[0].is_star:
            node.replace(exp.Anonymous(this="row_to_json", expressions=[exp.column(node.expressions[0].table)]))
        elif isinstance(node, exp.Anonymous) and node.name == "OBJECT_PICK":
            node.replace(macro("picked", *node.expressions))
        elif isinstance(node, exp.GetIgnoreCase):
            node.replace(macro("member_in_any_case", node.this, node.expression))
        elif isinstance(node, exp.JSONFormat) and isinstance(node.this, exp.Array):
            items = exp.Anonymous(this="json_array", expressions=node.this.expressions)
            node.replace(exp.cast(items, "varchar"))
