<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ontograph</groupId>
    <artifactId>ontograph</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ontograph-cli</artifactId>
  <description>The ontograph command.</description>

  <dependencies>
    <dependency>
      <groupId>org.ontograph</groupId>
      <artifactId>ontograph-bolt</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ontograph</groupId>
      <artifactId>ontograph-mcp</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ontograph</groupId>
      <artifactId>ontograph-transfer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ontograph</groupId>
      <artifactId>ontograph-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.driver</groupId>
      <artifactId>neo4j-java-driver</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
    </dependency>
  </dependencies>
</project>
