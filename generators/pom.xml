<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plmcheck</groupId>
    <artifactId>plmcheck</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>plmcheck-generators</artifactId>
  <description>Makes programs and call sequences, and makes them smaller</description>

  <dependencies>
    <dependency>
      <groupId>dev.plmcheck</groupId>
      <artifactId>plmcheck-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>com.github.curious-odd-man</groupId>
      <artifactId>rgxgen</artifactId>
      <version>3.1</version>
    </dependency>
  </dependencies>
</project>
