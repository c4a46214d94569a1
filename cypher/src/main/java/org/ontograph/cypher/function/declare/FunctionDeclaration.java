package org.ontograph.cypher.function.declare;

/**
 * What a function says of itself. The signature is written as SHOW FUNCTIONS prints it, such as {@code left(original
 * :: STRING, length :: INTEGER) :: STRING}, where a parameter may be:
 *
 * <ul>
 *   <li>{@code name = literal :: TYPE}, with a default;
 *   <li>{@code [name :: TYPE]}, which may be left out;
 *   <li>{@code name... :: TYPE}, which may repeat;
 *   <li>{@code name? :: TYPE}, which takes null, as one with the default null does. Null for any other parameter makes
 *       the result null without a call.
 * </ul>
 *
 * <p>{@code NUMBER} is short for {@code INTEGER | FLOAT}.
 */
public record FunctionDeclaration(String signature, String description) {}
