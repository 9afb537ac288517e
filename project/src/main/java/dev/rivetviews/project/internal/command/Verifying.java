package dev.rivetviews.project.internal.command;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.Migration;
import dev.rivetviews.internal.live.Verifier;
import dev.rivetviews.internal.live.ViewReport;
import dev.rivetviews.internal.live.Warehouses;
import dev.rivetviews.project.internal.config.Project;
import dev.rivetviews.project.internal.history.History;
import dev.rivetviews.project.internal.history.HistoryTable;
import dev.rivetviews.project.internal.report.Report;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;

/** Compares the live views with the migrations. It only reads, and scans no log. */
final class Verifying {
    private static final int VIEWS_PER_PROGRESS_LINE = 100;

    private Verifying() {}

    private record Json(List<JsonReport> views) {}

    private record JsonReport(String view, String status, boolean problem, String detail) {}

    static Report run(Request request, Database database) throws IOException, SQLException {
        Project project = request.project();
        List<ViewReport> reports;
        try (Connection connection = database.open()) {
            // The connection's warehouse, not the project's: the same migrations may have run on H2.
            Warehouse warehouse = Warehouses.of(connection);
            List<Migration> history = History.changes(project, warehouse, request.placeholders(project));
            LiveDatabase live = new LiveDatabase(connection, warehouse);
            reports = Verifier.verify(
                    live,
                    history,
                    Location.NONE,
                    HistoryTable.undeployed(project, live),
                    (done, total) -> showProgress(request.frontEnd(), done, total));
        }
        int problems = (int) reports.stream().filter(ViewReport::isProblem).count();
        int views = (int) reports.stream().map(ViewReport::view).distinct().count();
        String lines = reports.stream().map(report -> report + "\n").collect(Collectors.joining());
        return new Report(
                Report.printable(lines + Report.count(views, "view") + ", " + Report.count(problems, "problem") + "."),
                new Json(reports.stream()
                        .map(report -> new JsonReport(
                                report.view(), report.status().word(), report.isProblem(), report.detail()))
                        .toList()),
                problems > 0);
    }

    static void showProgress(FrontEnd frontEnd, int done, int total) {
        if (done % VIEWS_PER_PROGRESS_LINE == 0) {
            frontEnd.showNow("[" + done + "/" + total + "] views verified");
        }
    }
}
