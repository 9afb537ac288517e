package dev.rivetviews.internal.sql;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.QualifiedName;
import java.util.List;
import java.util.Optional;

/**
 * A node of the SQL tree. A tree is the same for every warehouse; the printer and a dialect turn it into text. Users'
 * names and values enter it only as nodes of their own, so they are always quoted.
 */
public sealed interface Sql
        permits Sql.Raw,
                Sql.Text,
                Sql.Column,
                Sql.Table,
                Sql.Helper,
                Sql.Form,
                Sql.Joined,
                Sql.Case,
                Call,
                Cast,
                Shared,
                Checked,
                Select,
                NamedStep {

    /** The expressions that this one is made of. A query has none, because it has a scope of its own. */
    default List<Sql> parts() {
        return List.of();
    }

    /** The same node with other {@link #parts}. */
    default Sql withParts(List<Sql> parts) {
        return this;
    }

    /** A keyword, a number or a name of ours, printed exactly as it is. */
    record Raw(String text) implements Sql {}

    /** A string literal. */
    record Text(String value) implements Sql {}

    /** One of a user's columns. Without an alias, the name stands alone. */
    record Column(Optional<String> alias, Name name) implements Sql {}

    record Table(QualifiedName name) implements Sql {}

    /** A column that an earlier step of the query has added. Its name is unquoted, and no user's column can have it. */
    record Helper(String name) implements Sql {
        /** Every step reads the one before it under this alias. */
        public static final String ALIAS = Names.HELPER_PREFIX + "log";

        public Sql alone() {
            return new Raw(Names.HELPER_PREFIX + name);
        }

        public Sql of(String alias) {
            return new Raw(alias + "." + Names.HELPER_PREFIX + name);
        }
    }

    /**
     * Syntax with holes such as {@code {0}} for its parts.
     *
     * @param operator whether it needs brackets as an operand of another operator
     */
    record Form(String template, List<Sql> parts, boolean operator) implements Sql {
        @Override
        public Sql withParts(List<Sql> others) {
            return new Form(template, others, operator);
        }
    }

    /** Any number of parts with a separator between them. */
    record Joined(Separator separator, List<Sql> parts) implements Sql {
        public enum Separator {
            AND,
            OR,
            CONCAT,
            /** Commas, between brackets. */
            ARGUMENTS,
            /** Commas, after a keyword. */
            ITEMS,
            UNION_ALL
        }

        @Override
        public Sql withParts(List<Sql> others) {
            return new Joined(separator, others);
        }
    }

    /** Its parts are pairs of a condition and a value. An odd one at the end is the value of ELSE. */
    record Case(List<Sql> parts) implements Sql {
        public Case when(Sql condition, Sql value) {
            return new Case(Lists.concat(parts, List.of(condition, value)));
        }

        public Sql otherwise(Sql value) {
            return parts.isEmpty() ? value : new Case(Lists.concat(parts, List.of(value)));
        }

        @Override
        public Sql withParts(List<Sql> others) {
            return new Case(others);
        }
    }

    default Sql isNull() {
        return new Form("{0} IS NULL", List.of(this), true);
    }

    default Sql isNotNull() {
        return new Form("{0} IS NOT NULL", List.of(this), true);
    }

    /** This and another operand, with an operator such as {@code <} or {@code +} between them. */
    default Sql op(String operator, Sql other) {
        return new Form("{0} " + operator + " {1}", List.of(this, other), true);
    }

    default Sql op(String operator, long number) {
        return op(operator, new Raw(String.valueOf(number)));
    }

    default Sql eq(Sql other) {
        return op("=", other);
    }

    default Sql eq(long number) {
        return op("=", number);
    }

    default Sql like(String pattern) {
        return op("LIKE", new Text(pattern));
    }

    default Sql in(List<? extends Sql> values) {
        return values.size() == 1
                ? eq(values.get(0))
                : new Form(
                        "{0} IN ({1})",
                        List.of(this, new Joined(Joined.Separator.ARGUMENTS, List.copyOf(values))), true);
    }

    /** NULL in the place of empty text. */
    default Sql unlessEmpty() {
        return new Form("NULLIF({0}, '')", List.of(this), false);
    }

    /** False in the place of NULL. */
    default Sql orFalse() {
        return new Form("COALESCE({0}, FALSE)", List.of(this), false);
    }

    /** A select item or a relation with a name. */
    default Sql as(Sql name) {
        return new Form("{0} AS {1}", List.of(this, name instanceof Helper helper ? helper.alone() : name), false);
    }

    default Sql as(String alias) {
        return as(new Raw(alias));
    }
}
