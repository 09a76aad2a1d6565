<?xml version="1.0"?>
<!-- A differential drive of 15 cm radius. Its origin is on the floor, between the wheels. -->
<robot name="rover">
  <link name="chassis">
    <inertial>
      <origin xyz="0 0 0.07"/><mass value="3"/><inertia ixx="0.02" iyy="0.02" izz="0.03" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.08"/><geometry><cylinder radius="0.15" length="0.12"/></geometry></visual>
    <collision><origin xyz="0 0 0.08"/><geometry><cylinder radius="0.15" length="0.12"/></geometry></collision>
  </link>
  <link name="left_wheel">
    <inertial><mass value="0.5"/><inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><sphere radius="0.04"/></geometry></collision>
  </link>
  <joint name="left" type="continuous">
    <parent link="chassis"/><child link="left_wheel"/><origin xyz="0 0.11 0.04"/><axis xyz="0 1 0"/>
  </joint>
  <link name="right_wheel">
    <inertial><mass value="0.5"/><inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><sphere radius="0.04"/></geometry></collision>
  </link>
  <joint name="right" type="continuous">
    <parent link="chassis"/><child link="right_wheel"/><origin xyz="0 -0.11 0.04"/><axis xyz="0 1 0"/>
  </joint>
  <link name="front_skid">
    <inertial><mass value="0.1"/><inertia ixx="0.0001" iyy="0.0001" izz="0.0001" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><sphere radius="0.02"/></geometry></collision>
    <contact><lateral_friction value="0"/></contact>
  </link>
  <joint name="front" type="fixed">
    <parent link="chassis"/><child link="front_skid"/><origin xyz="0.12 0 0.022"/>
  </joint>
  <gazebo reference="front_skid"><mu1>0</mu1><mu2>0</mu2></gazebo>
  <link name="rear_skid">
    <inertial><mass value="0.1"/><inertia ixx="0.0001" iyy="0.0001" izz="0.0001" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><sphere radius="0.02"/></geometry></collision>
    <contact><lateral_friction value="0"/></contact>
  </link>
  <joint name="rear" type="fixed">
    <parent link="chassis"/><child link="rear_skid"/><origin xyz="-0.12 0 0.022"/>
  </joint>
  <gazebo reference="rear_skid"><mu1>0</mu1><mu2>0</mu2></gazebo>
  <gazebo reference="chassis">
    <sensor name="bumper" type="contact">
      <contact><collision>chassis_collision</collision><topic>/rover/bumper</topic></contact>
    </sensor>
  </gazebo>
</robot>
