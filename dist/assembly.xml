<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>ontograph</include>
        <include>*.sql</include>
        <include>*.md</include>
        <include>LICENSE</include>
        <include>sql/**</include>
        <include>pljava/jars.sql</include>
        <include>deploy/**</include>
        <include>docs/**</include>
        <include>examples/README.md</include>
        <include>examples/meeting-rooms/**</include>
        <include>examples/movies/**</include>
        <include>examples/shop/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>lib/*.jar</include>
        <include>licenses/**</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>
</assembly>
