<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>cli</id>
  <baseDirectory>plmcheck</baseDirectory>
  <files>
    <file>
      <source>src/main/sh/plmcheck</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <exclude>org.junit.jupiter:*</exclude>
        <exclude>org.assertj:*</exclude>
        <exclude>net.bytebuddy:*</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
