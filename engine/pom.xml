<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plmcheck</groupId>
    <artifactId>plmcheck</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>plmcheck-engine</artifactId>
  <description>The JUnit engine, the assertions, the command line and the reports</description>

  <dependencies>
    <dependency>
      <groupId>dev.plmcheck</groupId>
      <artifactId>plmcheck-oracle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plmcheck</groupId>
      <artifactId>plmcheck-generators</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plmcheck</groupId>
      <artifactId>plmcheck-corpus</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.16</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
