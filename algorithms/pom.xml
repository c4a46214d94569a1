<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ontograph</groupId>
    <artifactId>ontograph</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ontograph-algorithms</artifactId>
  <description>Graph algorithms under the names of Neo4j's Graph Data Science library.</description>

  <dependencies>
    <dependency>
      <groupId>org.ontograph</groupId>
      <artifactId>ontograph-store</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ontograph</groupId>
      <artifactId>ontograph-packstream</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>2.1.9</version>
    </dependency>
  </dependencies>
</project>
