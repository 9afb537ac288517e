package dev.rivetviews.project.internal.reconcile;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one column of a result, in a form that {@link Canonical} takes. A time without a zone is taken as UTC. */
final class CellReader {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");
    private static final Gson JSON =
            new GsonBuilder().serializeSpecialFloatingPointValues().create();

    private final int index;
    private final ValueType type;
    private boolean knowsJavaTime = true;

    CellReader(int index, ValueType type) {
        this.index = index;
        this.type = type;
    }

    @Nullable
    Object read(ResultSet row) throws SQLException {
        Object value = switch (type) {
            case FLOAT -> Float.toString(row.getFloat(index));
            case DOUBLE -> Double.toString(row.getDouble(index));
            case BOOLEAN -> flag(row);
            case BINARY -> row.getBytes(index);
            case ARRAY -> array(row.getObject(index));
            case DATE, TIME, TIMESTAMP, INSTANT -> time(row).orElse(null);
            case EXACT, TEXT, PADDED, UUID, JSON, INTERVAL, OTHER -> row.getString(index);
        };
        return row.wasNull() ? null : value;
    }

    /** A driver without arrays of its own gives JSON text. */
    private static @Nullable Object array(@Nullable Object value) throws SQLException {
        return value instanceof Array array ? JSON.toJson(array.getArray()) : value;
    }

    /** MySQL's drivers call a TINYINT(1) a boolean, although it holds any small number. */
    private String flag(ResultSet row) throws SQLException {
        String text = row.getString(index);
        if (text != null && NUMBER.matcher(text).matches()) {
            return text;
        }
        return row.getBoolean(index) ? "1" : "0";
    }

    /** The java.sql classes depend on the JVM's time zone, so they are used only for drivers without java.time. */
    private Optional<Object> time(ResultSet row) throws SQLException {
        if (knowsJavaTime) {
            try {
                return switch (type) {
                    case DATE ->
                        as(row, LocalDate.class).map(date -> date.atStartOfDay().toInstant(ZoneOffset.UTC));
                    case TIME -> as(row, LocalTime.class).map(LocalTime::toString);
                    case TIMESTAMP -> as(row, LocalDateTime.class).map(time -> time.toInstant(ZoneOffset.UTC));
                    default -> as(row, OffsetDateTime.class).map(OffsetDateTime::toInstant);
                };
            } catch (SQLException unsupported) {
                knowsJavaTime = false;
            }
        }
        return switch (type) {
            case DATE, TIME -> Optional.ofNullable(row.getString(index));
            case TIMESTAMP ->
                Optional.ofNullable(row.getTimestamp(index))
                        .map(time -> time.toLocalDateTime().toInstant(ZoneOffset.UTC));
            default -> Optional.ofNullable(row.getTimestamp(index)).map(Timestamp::toInstant);
        };
    }

    /** Some drivers return text, whatever class is asked for. */
    private <T> Optional<T> as(ResultSet row, Class<T> javaType) throws SQLException {
        Object value = row.getObject(index, javaType);
        if (value != null && !javaType.isInstance(value)) {
            throw new SQLFeatureNotSupportedException(javaType.getName());
        }
        return Optional.ofNullable(javaType.cast(value));
    }
}
