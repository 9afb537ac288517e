package dev.rivetviews.project.internal.reconcile;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellReaderTest {

    /** As MySQL's drivers report a TINYINT(1). */
    @Test
    void aNumberThatIsCalledABooleanKeepsItsValue() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:");
                Statement statement = connection.createStatement();
                ResultSet row =
                        statement.executeQuery("SELECT CAST(2 AS TINYINT), TRUE, FALSE, CAST(NULL AS BOOLEAN)")) {
            row.next();
            List<Object> read = new ArrayList<>();
            for (int i = 1; i <= 4; i++) {
                read.add(new CellReader(i, ValueType.BOOLEAN).read(row));
            }

            assertThat(read).containsExactly("2", "1", "0", null);
        }
    }

    /** As Databricks' driver answers a request for a java.time class. */
    @Test
    void aTimestampIsReadFromADriverThatGivesTextInstead() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:");
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT TIMESTAMP '2026-01-05 10:00:00.123456'")) {
            row.next();
            ResultSet givingText = (ResultSet) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {ResultSet.class},
                    (proxy, method, arguments) ->
                            method.getName().equals("getObject") ? row.getString(1) : method.invoke(row, arguments));

            assertThat(new CellReader(1, ValueType.TIMESTAMP).read(givingText))
                    .isEqualTo(Instant.parse("2026-01-05T10:00:00.123456Z"));
        }
    }
}
