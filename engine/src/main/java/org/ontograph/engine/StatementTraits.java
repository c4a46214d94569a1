package org.ontograph.engine;

import java.util.List;
import org.ontograph.commands.transaction.TransactionMetadata;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Query;

/**
 * What a statement asks of the server rather than of a graph.
 *
 * @param onlyListsGraphs it is SHOW DATABASES, with no more than its YIELD, WHERE and RETURN
 * @param listsTransactions it reads or changes what the listener knows of its transactions
 */
record StatementTraits(boolean onlyListsGraphs, boolean listsTransactions) {
    static StatementTraits of(Query query) {
        return new StatementTraits(onlyListsGraphs(query), listsTransactions(query));
    }

    private static boolean onlyListsGraphs(Query query) {
        List<Clause> clauses = query.branches().get(0);
        return clauses.get(0) instanceof Clause.RunCommand run
                && run.command() instanceof Command.ShowDatabases
                && query.branches().size() == 1
                && clauses.stream()
                        .skip(1)
                        .allMatch(next -> next instanceof Clause.With || next instanceof Clause.Return);
    }

    private static boolean listsTransactions(Query query) {
        for (List<Clause> branch : query.branches()) {
            for (Clause clause : branch) {
                if (listsTransactions(clause)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean listsTransactions(Clause clause) {
        if (clause instanceof Clause.CallSubquery call) {
            return listsTransactions(call.query());
        } else if (clause instanceof Clause.CallProcedure call) {
            return call.name().equals(TransactionMetadata.GET) || call.name().equals(TransactionMetadata.SET);
        }
        return clause instanceof Clause.RunCommand run && run.command() instanceof Command.ShowTransactions;
    }
}
