package dev.rivetviews.it.engine.bigquery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zetasql.Analyzer;
import com.google.zetasql.AnalyzerOptions;
import com.google.zetasql.LanguageOptions;
import com.google.zetasql.Parser;
import com.google.zetasql.PreparedQuery;
import com.google.zetasql.SimpleCatalog;
import com.google.zetasql.SimpleColumn;
import com.google.zetasql.SimpleTable;
import com.google.zetasql.Type;
import com.google.zetasql.TypeFactory;
import com.google.zetasql.Value;
import com.google.zetasql.ZetaSQLBuiltinFunctionOptions;
import com.google.zetasql.ZetaSQLOptions.LanguageFeature;
import com.google.zetasql.ZetaSQLOptions.ProductMode;
import com.google.zetasql.ZetaSQLType.TypeKind;
import com.google.zetasql.parser.ASTNodes.ASTStatement;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedStatement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Google's analyser and reference evaluator, set up with BigQuery's language features and no others. */
final class ZetaSql {
    private static final String FEATURES = """
            ANALYTIC_FUNCTIONS NUMERIC_TYPE BIGNUMERIC_TYPE JSON_TYPE JSON_ARRAY_FUNCTIONS NAMED_ARGUMENTS INTERVAL_TYPE
            JSON_VALUE_EXTRACTION_FUNCTIONS PARAMETERIZED_TYPES CREATE_TABLE_NOT_NULL CREATE_TABLE_FIELD_ANNOTATIONS
            CREATE_TABLE_CLUSTER_BY CREATE_TABLE_PARTITION_BY SELECT_STAR_EXCEPT_REPLACE ORDER_BY_IN_AGGREGATE
            LIMIT_IN_AGGREGATE HAVING_IN_AGGREGATE NULL_HANDLING_MODIFIER_IN_AGGREGATE NULL_HANDLING_MODIFIER_IN_ANALYTIC
            CIVIL_TIME SAFE_FUNCTION_CALL NULLS_FIRST_LAST_IN_ORDER_BY ALLOW_DASHES_IN_TABLE_NAME QUALIFY IS_DISTINCT
            WITH_ON_SUBQUERY ADDITIONAL_STRING_FUNCTIONS ALLOW_REGEXP_EXTRACT_OPTIONALS
            ANNOTATION_FRAMEWORK COLLATION_SUPPORT""";

    private static final LanguageOptions LANGUAGE = language();

    /** Holds the tables of one analysis at a time. Loading its functions takes seconds, so it is kept. */
    private static final SimpleCatalog WITH_TABLES = catalog();

    /** Registered with the native side once, which makes a statement that needs no table ten times as fast. */
    private static final SimpleCatalog WITHOUT_TABLES = catalog();

    static {
        WITHOUT_TABLES.register();
    }

    private ZetaSql() {}

    static ASTStatement parse(String sql) {
        return Parser.parseStatement(sql, LANGUAGE);
    }

    static List<String> split(String script) {
        return Parser.parseScript(script, LANGUAGE).getStatementListNode().getStatementList().stream()
                .map(statement -> SqlText.of(statement, script.getBytes(UTF_8)))
                .toList();
    }

    static List<List<String>> tablePaths(String sql) {
        return Analyzer.extractTableNamesFromStatement(sql, options());
    }

    static synchronized ResolvedStatement analyse(String sql, Map<String, List<Column>> tables) {
        if (tables.isEmpty()) {
            return Analyzer.analyzeStatement(sql, options(), WITHOUT_TABLES);
        }
        try {
            tables.forEach((name, columns) -> WITH_TABLES.addSimpleTable(new SimpleTable(
                    name,
                    columns.stream()
                            .map(column -> new SimpleColumn(name, column.name(), column.type()))
                            .toList())));
            return Analyzer.analyzeStatement(sql, options(), WITH_TABLES);
        } finally {
            WITH_TABLES.getTableNameList().forEach(WITH_TABLES::removeSimpleTable);
        }
    }

    static synchronized Relation.Table evaluate(String query, Map<String, Value> parameters, String timeZone) {
        AnalyzerOptions options = options();
        options.setDefaultTimezone(timeZone);
        parameters.forEach((name, value) -> options.addQueryParameter(name, value.getType()));
        try (PreparedQuery prepared = PreparedQuery.builder()
                .setSql(query)
                .setAnalyzerOptions(options)
                .setCatalog(WITHOUT_TABLES)
                .prepare()) {
            return new Relation.Table(
                    prepared.getColumns().stream()
                            .map(column -> new Column(column.getName(), column.getType()))
                            .toList(),
                    List.copyOf(prepared.execute(parameters).getTableData()));
        }
    }

    static Type type(TypeKind kind) {
        return TypeFactory.createSimpleType(kind);
    }

    private static AnalyzerOptions options() {
        AnalyzerOptions options = new AnalyzerOptions();
        options.setLanguageOptions(LANGUAGE);
        options.setDefaultTimezone("UTC");
        return options;
    }

    private static LanguageOptions language() {
        LanguageOptions language = new LanguageOptions();
        language.setProductMode(ProductMode.PRODUCT_EXTERNAL);
        language.setSupportsAllStatementKinds();
        language.enableReservableKeyword("QUALIFY");
        Stream.of(FEATURES.split("\\s+"))
                .forEach(name -> language.enableLanguageFeature(LanguageFeature.valueOf("FEATURE_" + name)));
        return language;
    }

    private static SimpleCatalog catalog() {
        SimpleCatalog catalog = new SimpleCatalog("bigquery");
        catalog.addZetaSQLFunctionsAndTypes(new ZetaSQLBuiltinFunctionOptions(LANGUAGE));
        for (String alias : List.of("INT", "SMALLINT", "INTEGER", "BIGINT")) {
            catalog.addType(alias, type(TypeKind.TYPE_INT64));
        }
        return catalog;
    }
}
