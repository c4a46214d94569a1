package org.ontograph.cypher.ast;

import java.util.List;

/** A schema or administration command. */
public interface Command extends Syntax {
    /** The parts that are known only when it runs, such as a name or options given as parameters. */
    List<Expression> arguments();
}
