<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ontograph</groupId>
    <artifactId>ontograph</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ontograph-grammar</artifactId>
  <description>Neo4j's generated lexer and parser for Cypher 25, as classes that Java 17 loads.</description>

  <properties>
    <neo4j.version>2026.10.2</neo4j.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4-runtime</artifactId>
      <version>4.13.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.neo4j</groupId>
                  <artifactId>cypher-v25-antlr-parser</artifactId>
                  <version>${neo4j.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.neo4j</groupId>
                  <artifactId>cypher-antlr-common</artifactId>
                  <version>${neo4j.version}</version>
                </artifactItem>
              </artifactItems>
              <includes>**/*.class,META-INF/LICENSE.txt</includes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The classes are marked as Java 21's but use nothing newer than 17, so only the mark changes: 65 (A) to 61 (=). -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <replaceregexp encoding="ISO-8859-1" match="\A(\xCA\xFE\xBA\xBE\x00{3})A" replace="\1=">
                  <fileset dir="${project.build.outputDirectory}" includes="**/*.class"/>
                </replaceregexp>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
