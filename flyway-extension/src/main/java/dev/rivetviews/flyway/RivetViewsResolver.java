package dev.rivetviews.flyway;

import java.util.Collection;
import java.util.List;
import org.flywaydb.core.api.configuration.ClassicConfiguration;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.api.logging.Log;
import org.flywaydb.core.api.logging.LogFactory;
import org.flywaydb.core.api.resolver.MigrationResolver;
import org.flywaydb.core.api.resolver.ResolvedMigration;
import org.flywaydb.core.extensibility.ResourceTypeProvider;

/**
 * Finds {@code V2__orders.rivet.yaml} and {@code R__orders.rivet.yaml} files in Flyway's locations, and makes each a
 * migration whose checksum follows its definition.
 *
 * <p>Name this class in Flyway's {@code resolvers}, so that a deploy that lacks this jar fails instead of skipping the
 * files. Until the configuration names a class of this jar, no view migration runs. Instances are stateless and
 * thread-safe.
 */
public final class RivetViewsResolver implements MigrationResolver, ResourceTypeProvider, NeedsTheJar {
    /** Creates a resolver, which takes all its settings from Flyway's configuration. */
    public RivetViewsResolver() {}

    @Override
    public Collection<ResolvedMigration> resolveMigrations(Context context) {
        if (!DeployChecks.areIn(context.configuration) && !NeedsTheJar.isAmong(context.configuration.getCallbacks())) {
            log().warn("Flyway has not loaded Rivet Views as a plugin, so this deploy will not compare the views with"
                    + " the history. Put the jar on Flyway's own class path, or add "
                    + RivetVerifyCallback.class.getName() + " to its callbacks.");
        }
        KnownMigrations known = KnownMigrations.of(context.configuration);
        return List.copyOf(known.readFiles(
                context,
                () -> new DefinitionFiles(context.configuration, known, log()).readAll(context.resourceProvider)));
    }

    /**
     * Adds no prefix. It is the one call that Flyway makes to a plugin before it collects a command's callbacks, and so
     * the place to add the callback that checks every deploy.
     */
    // Raw, because the element type is one of Flyway's internal classes.
    @SuppressWarnings({"rawtypes", "unchecked"})
    @Override
    public List getPrefixTypePairs(Configuration configuration) {
        if (configuration instanceof ClassicConfiguration classic) {
            DeployChecks.addTo(classic);
        }
        return List.of();
    }

    /** Whatever reads or runs a view migration logs under this class's name. */
    static Log log() {
        return LogFactory.getLog(RivetViewsResolver.class);
    }
}
