package dev.rivetviews.internal.sql;

import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.QualifiedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes the plain nodes of the {@link Sql} tree. */
public final class Sqls {
    public static final Sql NULL = raw("NULL");
    public static final Sql TRUE = raw("TRUE");
    public static final Sql FALSE = raw("FALSE");

    private Sqls() {}

    public static Sql raw(String text) {
        return new Sql.Raw(text);
    }

    public static Sql number(long number) {
        return raw(String.valueOf(number));
    }

    public static Sql literal(String text) {
        return new Sql.Text(text);
    }

    /** A column of the step before. */
    public static Sql column(Name name) {
        return column(Sql.Helper.ALIAS, name);
    }

    public static Sql column(String alias, Name name) {
        return new Sql.Column(Optional.of(alias), name);
    }

    /** A column's name alone. */
    public static Sql unqualified(Name name) {
        return new Sql.Column(Optional.empty(), name);
    }

    public static Sql table(QualifiedName name) {
        return new Sql.Table(name);
    }

    /** Syntax that needs no brackets around it, such as a call. The template must itself set off each part. */
    public static Sql sql(String template, Sql... parts) {
        return new Sql.Form(template, List.of(parts), false);
    }

    /** Syntax with an operator on the outside. The printer adds the brackets that it and its parts need. */
    public static Sql operator(String template, Sql... parts) {
        return new Sql.Form(template, List.of(parts), true);
    }

    public static Sql.Case when(Sql condition, Sql value) {
        return new Sql.Case(List.of(condition, value));
    }

    /** 1 where a condition is true, and otherwise 0. */
    public static Sql oneIf(Sql condition) {
        return when(condition, number(1)).otherwise(number(0));
    }

    public static Sql not(Sql condition) {
        return condition.equals(FALSE) ? TRUE : condition.equals(TRUE) ? FALSE : operator("NOT {0}", condition);
    }

    public static Sql and(Sql... conditions) {
        return and(List.of(conditions));
    }

    public static Sql and(List<? extends Sql> conditions) {
        return junction(Sql.Joined.Separator.AND, conditions, TRUE, FALSE);
    }

    public static Sql or(Sql... conditions) {
        return or(List.of(conditions));
    }

    public static Sql or(List<? extends Sql> conditions) {
        return junction(Sql.Joined.Separator.OR, conditions, FALSE, TRUE);
    }

    public static Sql concat(Sql... texts) {
        return concat(List.of(texts));
    }

    public static Sql concat(List<? extends Sql> texts) {
        return texts.size() == 1 ? texts.get(0) : new Sql.Joined(Sql.Joined.Separator.CONCAT, List.copyOf(texts));
    }

    public static Sql coalesce(Sql... values) {
        return coalesce(List.of(values));
    }

    public static Sql coalesce(List<? extends Sql> values) {
        return values.size() == 1 ? values.get(0) : new Call(Call.Builtin.COALESCE, List.copyOf(values));
    }

    /** A list that stands between brackets. */
    public static Sql arguments(List<? extends Sql> values) {
        return new Sql.Joined(Sql.Joined.Separator.ARGUMENTS, List.copyOf(values));
    }

    /** A list that follows a keyword. It brings the space or line break before it. */
    public static Sql items(List<? extends Sql> values) {
        return new Sql.Joined(Sql.Joined.Separator.ITEMS, List.copyOf(values));
    }

    public static Sql unionAll(List<? extends Sql> queries) {
        return new Sql.Joined(Sql.Joined.Separator.UNION_ALL, List.copyOf(queries));
    }

    /** A query in brackets. */
    public static Sql subquery(Sql query) {
        return sql("(\n  {0}\n)", query);
    }

    public static Sql cast(Sql value, ColumnType.Kind kind) {
        return cast(value, ColumnType.of(kind));
    }

    public static Sql cast(Sql value, ColumnType type) {
        return new Cast(value, type, false);
    }

    /** A value that is used more than once, and so gets a column of its own in an earlier step. */
    public static Sql shared(Sql value) {
        return shared("value", value);
    }

    public static Sql shared(String hint, Sql value) {
        return value.parts().isEmpty() || value instanceof Shared ? value : new Shared(hint, value);
    }

    /** Whether all of some text matches. The regex must use only syntax that every warehouse has. */
    public static Sql matches(Sql text, String regex) {
        return Call.Builtin.MATCHES.of(text, literal("^" + regex + "$"));
    }

    /** The first match in some text, or else NULL or empty text. The regex has no groups. */
    public static Sql extract(Sql text, String regex) {
        return Call.Builtin.EXTRACT.of(text, literal(regex));
    }

    /** Whether some text is NULL or empty. H2 cannot store {@code = ''} in a view if the column ignores case. */
    public static Sql isBlank(Sql text) {
        return text.unlessEmpty().isNull();
    }

    public static List<Sql> descending(List<? extends Sql> terms) {
        return Lists.map(terms, term -> sql("{0} DESC NULLS LAST", term));
    }

    public static List<Sql> ascending(List<? extends Sql> terms) {
        return Lists.map(terms, term -> sql("{0} ASC NULLS FIRST", term));
    }

    private static Sql junction(
            Sql.Joined.Separator separator, List<? extends Sql> conditions, Sql neutral, Sql decisive) {
        List<Sql> parts = new ArrayList<>();
        for (Sql condition : conditions) {
            if (condition.equals(decisive)) {
                return decisive;
            } else if (condition instanceof Sql.Joined joined && joined.separator() == separator) {
                parts.addAll(joined.parts());
            } else if (!condition.equals(neutral)) {
                parts.add(condition);
            }
        }
        return parts.isEmpty()
                ? neutral
                : parts.size() == 1 ? parts.get(0) : new Sql.Joined(separator, List.copyOf(parts));
    }
}
