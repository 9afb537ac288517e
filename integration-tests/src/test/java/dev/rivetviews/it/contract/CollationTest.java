package dev.rivetviews.it.contract;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The cases that order by text, under collations that sort "aa" last, digits by value, or ignore case. */
class CollationTest {

    @TestFactory
    Stream<DynamicTest> postgresColumnsInDanishWithNumericOrder() {
        return run(TestEngine.POSTGRES, false, "TEXT COLLATE odd", collation("da-u-kn-true", true));
    }

    @TestFactory
    Stream<DynamicTest> indexedPostgresColumnsThatIgnoreCase() {
        return run(TestEngine.POSTGRES, true, "TEXT COLLATE odd", collation("da-u-kn-true-ks-level2", false));
    }

    @TestFactory
    Stream<DynamicTest> duckDbColumnsInDanishThatIgnoreCase() {
        return run(TestEngine.DUCKDB, false, "VARCHAR COLLATE nocase.da");
    }

    @TestFactory
    Stream<DynamicTest> duckDbWithDanishAsItsDefault() {
        return run(TestEngine.DUCKDB, false, "VARCHAR", "SET default_collation = 'nocase.da'");
    }

    @TestFactory
    Stream<DynamicTest> h2InDanishThatIgnoresCase() {
        return run(TestEngine.H2, false, "VARCHAR", "SET COLLATION DANISH STRENGTH PRIMARY");
    }

    /** Positions only: a cursor of this type would keep the type's own order, so the preflight refuses it. */
    @TestFactory
    Stream<DynamicTest> h2ColumnsThatIgnoreCase() {
        return run(TestEngine.H2, false, "VARCHAR_IGNORECASE")
                .filter(test -> !test.getDisplayName().contains("cursor"));
    }

    @TestFactory
    Stream<DynamicTest> h2ThatIgnoresCase() {
        return run(TestEngine.H2, false, "VARCHAR", "SET IGNORECASE TRUE");
    }

    private static String collation(String locale, boolean deterministic) {
        return "CREATE COLLATION odd (provider = icu, locale = '" + locale + "', deterministic = " + deterministic
                + ")";
    }

    private static Stream<DynamicTest> run(TestEngine engine, boolean index, String textType, String... setUp) {
        Scratch scratch = engine.open();
        scratch.execute(setUp);
        Deployer deployer = new Deployer(scratch, index, false);
        return ContractCase.all().stream()
                .filter(example -> example.expected().isPresent())
                .filter(example -> example.name().matches(".*(sqlserver|mongodb|postgres|lsn|bytewise).*"))
                .map(example -> DynamicTest.dynamicTest(
                        example.name(), () -> new CaseRun(deployer, withTextType(example, textType)).run()))
                .onClose(scratch::close);
    }

    /** The key keeps its type, because its collation rightly decides which rows share a key. */
    private static ContractCase withTextType(ContractCase example, String type) {
        List<String> columns = example.columns().stream()
                .map(column -> column.startsWith("_id:") ? column : column.replace(": text", ": " + type))
                .toList();
        return example.withColumns(columns).accepting("key-spellings");
    }
}
